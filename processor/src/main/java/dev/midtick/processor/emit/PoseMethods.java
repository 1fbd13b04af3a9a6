package dev.midtick.processor.emit;

import dev.midtick.processor.model.BlendedField;
import dev.midtick.processor.model.Creation;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.Piece;
import dev.midtick.processor.model.Storage;
import dev.midtick.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes the methods that move one class's blended fields to and from a pose, for the loop. */
final class PoseMethods {
  private final Slice slice;
  private final Code code;
  private final Access access;
  private final Columns columns;

  PoseMethods(Slice slice) {
    this.slice = slice;
    code = slice.code();
    access = slice.access();
    columns = slice.pose();
  }

  void readPose() {
    if (slice.blends().isEmpty()) {
      return;
    }
    slice.openBulkMethod("readPose", "$Buffers @out");
    Holder object = slice.openRows();
    for (BlendedField blend : slice.blends()) {
      read(blend.piece(), object);
    }
    slice.closeLoop();
  }

  private void read(Piece piece, Holder holder) {
    Member member = piece.member();
    if (piece.role() == Piece.Role.NUMBER) {
      columns.store(code, piece, member, access.get(member, holder));
    } else if (piece.inner().isEmpty()) {
      String value = access.get(member, holder);
      code.line("@out.keep(#, #);", columns.index(code, piece, 0), value);
      if (piece.role() == Piece.Role.ARRAY) {
        String copy = columns.index(code, piece, 1);
        code.line("@out.keep(#, $NumberArrays.copy(#, @out.refs[#]));", copy, value, copy);
      }
    } else {
      Holder part = access.declare("", member, holder);
      code.line("@out.keep(#, #);", columns.index(code, piece, 0), part.variable());
      code.open("if (# != null)", part.variable());
      for (Piece inner : piece.inner()) {
        read(inner, part);
      }
      code.close();
    }
  }

  void writePose() {
    List<Piece> pieces = slice.pieces(false);
    if (pieces.isEmpty()) {
      return;
    }
    slice.openBulkMethod("writePose", "$Buffers @in, boolean @exact");
    Holder object = slice.openRows();
    for (Piece piece : pieces) {
      write(piece, object);
    }
    slice.closeLoopThatBlends(object);
  }

  private void write(Piece piece, Holder holder) {
    Member member = piece.member();
    if (piece.role() == Piece.Role.NUMBER) {
      code.line("#", access.set(member, holder, value(piece)));
      return;
    } else if (piece.role() == Piece.Role.VALUE || piece.role() == Piece.Role.RECORD) {
      access.setIfOther(member, holder, value(piece));
      return;
    }
    String read = columns.cell(code, "in", piece);
    if (piece.isReplaceable()) {
      String held = code.local("", member.name(), "Held");
      code.line(
          "$Object # = $StandIn.choose(#, #, @exact);", held, read, access.get(member, holder));
      code.when(
          access.differs(Storage.LINK, member, holder, held), access.set(member, holder, held));
    } else if (!member.isFinal()) {
      code.when(
          code.format("@exact && #", access.differs(Storage.LINK, member, holder, read)),
          access.set(member, holder, read));
    }
    if (piece.role() == Piece.Role.ARRAY) {
      code.line(
          "$NumberArrays.write(@in.refs[#], #);",
          columns.index(code, piece, 1),
          access.get(member, holder));
      return;
    }
    Holder part = access.declare("", member, holder);
    code.open("if (# != null && # != null)", part.variable(), read);
    for (Piece inner : piece.inner()) {
      write(inner, part);
    }
    code.close();
  }

  void newHolder() {
    List<Piece> vectors =
        slice.pieces(false).stream()
            .flatMap(Piece::flatten)
            .filter(piece -> piece.isReplaceable() && piece.role() == Piece.Role.VECTOR)
            .toList();
    if (vectors.isEmpty()) {
      return;
    }
    code.openMethod("public $Object newHolder(int @column, $Object @like)");
    for (Piece piece : vectors) {
      TypeRef type = piece.member().boundType();
      Creation constructor = Objects.requireNonNull(piece.constructor());
      code.open(
          "if (@column == # && @like.getClass() == #)",
          columns.column(piece),
          code.imports().classLiteral(type));
      List<String> numbers = new ArrayList<>();
      if (!constructor.components().isEmpty()) {
        Holder like = new Holder(code.local("", piece.member().name(), ""), type);
        access.declare(like, code.variable("like"));
        constructor.components().forEach(name -> numbers.add(number(piece, name, like)));
      }
      // Called as a record's is, since this method may not throw what a handle does.
      Creation unchecked =
          new Creation(
              Creation.Style.CANONICAL,
              constructor.visibility(),
              constructor.parameters(),
              constructor.components());
      code.line("return #;", access.construct(type, unchecked, null, numbers));
      code.close();
    }
    code.line("return null;");
    code.close();
  }

  /** Returns a field of a vector. */
  private String number(Piece vector, String name, Holder holder) {
    return vector.inner().stream()
        .filter(inner -> inner.member().label().equals(name))
        .map(inner -> access.get(inner.member(), holder))
        .findFirst()
        .orElseThrow();
  }

  /** Returns the pose's value of a piece. A record is the one that was read unless it has moved. */
  private String value(Piece piece) {
    Member member = piece.member();
    if (piece.role() == Piece.Role.NUMBER) {
      return columns.load(code, piece, member);
    } else if (piece.role() != Piece.Role.RECORD) {
      return columns.cell(code, "in", piece);
    }
    Holder record = new Holder(code.local("", member.name(), ""), member.boundType());
    access.declare(record, columns.cell(code, "in", piece));
    code.open("if (# != null)", record.variable());
    List<String> components = new ArrayList<>();
    List<String> moved = new ArrayList<>();
    for (Piece inner : piece.inner()) {
      String component = value(inner);
      components.add(component);
      Storage storage = inner.role() == Piece.Role.NUMBER ? Columns.storageOf(inner) : Storage.LINK;
      moved.add(access.differs(storage, inner.member(), record, component));
    }
    String rebuilt =
        access.construct(
            member.boundType(), Objects.requireNonNull(piece.constructor()), null, components);
    code.when(String.join(" || ", moved), code.format("# = cast(#);", record.variable(), rebuilt));
    code.close();
    return record.variable();
  }
}
