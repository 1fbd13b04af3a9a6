package dev.midtick.processor.check;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.model.BlendedField;
import dev.midtick.processor.model.Creation;
import dev.midtick.processor.model.Curve;
import dev.midtick.processor.model.Invalidation;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.Piece;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.TypeRef;
import dev.midtick.processor.model.Weaving;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;

/** Finds what would need a VarHandle, which Android before API 33, GWT and TeaVM lack. */
public final class PortabilityCheck {
  private final Weaving weaving;

  /** Passes over what the weaver will open. */
  public PortabilityCheck(Weaving weaving) {
    this.weaving = weaving;
  }

  /** Returns a problem for each member of {@code type} that its code cannot name. */
  public List<Problem> check(StateClass type, Element declaration) {
    List<Problem> problems = new ArrayList<>();
    if (!type.type().isVisibleFrom(type.home()) && !weaving.covers(type.type())) {
      return List.of(
          Problem.at(
              declaration,
              Message.NOT_PORTABLE,
              "the class " + type.type().binaryName() + " is not visible"));
    }
    for (SavedField field : type.fields()) {
      check(field.member(), type.type(), type.home(), problems);
    }
    for (BlendedField blend : type.blends()) {
      check(blend.piece(), type.type(), type.home(), problems);
    }
    for (Invalidation invalidation : type.invalidations()) {
      if (invalidation instanceof Invalidation.Flag flag) {
        check(flag.member(), type.type(), type.home(), problems);
      }
    }
    return problems;
  }

  private void check(Piece piece, TypeRef holder, String home, List<Problem> problems) {
    Member member = piece.member();
    check(member, holder, home, problems);
    Creation constructor = piece.constructor();
    if (constructor != null
        && !weaving.covers(member.boundType())
        && !constructor.isDirectFrom(home, member.boundType())) {
      problems.add(
          Problem.at(
              member.site(), Message.NOT_PORTABLE, "the record's constructor is not visible"));
    }
    Curve.UserFunction function = piece.curve().function();
    if (function != null && !function.isDirectFrom(home)) {
      problems.add(
          Problem.at(member.site(), Message.NOT_PORTABLE, "its blend function is not visible"));
    }
    for (Piece inner : piece.inner()) {
      check(inner, member.boundType(), home, problems);
    }
  }

  private void check(Member member, TypeRef holder, String home, List<Problem> problems) {
    if (needsHandle(member, holder, home)) {
      String cause =
          member.route() instanceof Member.Outer
              ? holder.binaryName() + " is an inner class"
              : member.owner().binaryName() + "." + member.name() + " or its type is not visible";
      problems.add(Problem.at(member.site(), Message.NOT_PORTABLE, cause));
    }
  }

  private boolean needsHandle(Member member, TypeRef holder, String home) {
    if (member.route() instanceof Member.Inside inside) {
      return needsHandle(inside.holder(), holder, home)
          || needsHandle(inside.field(), inside.holder().boundType(), home);
    }
    return !member.isDirectFrom(home, holder) && !weaving.opens(member);
  }
}
