package dev.midtick.processor.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A blended field, or one of the fields inside it.
 *
 * @param inner the pieces of a vector, or of a record in the order of its components
 * @param isRotation whether {@code inner} is the four components of a quaternion
 * @param constructor the canonical constructor of a record, or the one that makes a stand-in for a
 *     vector in a field that is not final
 */
public record Piece(
    Role role,
    Member member,
    Curve curve,
    List<Piece> inner,
    boolean isRotation,
    @Nullable Creation constructor) {
  /** What a piece is. */
  public enum Role {
    /** A primitive. */
    NUMBER,
    /** An array of numbers, of any depth. */
    ARRAY,
    /** An object whose fields are written in place. */
    VECTOR,
    /** A record of numbers, which is replaced by a new one. */
    RECORD,
    /** An immutable object, which the user's function replaces. */
    VALUE
  }

  /** A piece with nothing inside it. */
  public static Piece leaf(Role role, Member member, Curve curve) {
    return new Piece(role, member, curve, List.of(), false, null);
  }

  /** Returns whether a tick may put another vector or array here, which gets a stand-in. */
  public boolean isReplaceable() {
    return role == Role.ARRAY ? !member.isFinal() : role == Role.VECTOR && constructor != null;
  }

  /** Returns this piece and all inside it, each before its own pieces. */
  public Stream<Piece> flatten() {
    return Stream.concat(Stream.of(this), inner.stream().flatMap(Piece::flatten));
  }
}
