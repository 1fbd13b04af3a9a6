package dev.midtick.processor.emit;

import dev.midtick.processor.model.BlendedField;
import dev.midtick.processor.model.Curve;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes the methods that blend separate objects of one class, for {@code StateOps.lerp}. */
final class LerpMethods {
  private final Slice slice;
  private final Code code;
  private final Access access;
  private final Curves curves;

  /** The variables for one object in each of the two ends. */
  private record Ends(Holder from, Holder to) {}

  LerpMethods(Slice slice) {
    this.slice = slice;
    code = slice.code();
    access = slice.access();
    curves = new Curves(slice);
  }

  void lerp() {
    List<Piece> pieces = slice.pieces(false);
    if (pieces.isEmpty()) {
      return;
    }
    code.openMethod(
        "public void lerp($Object[] @froms, $Object[] @tos, float @alpha, $Object[] @outs,"
            + " int @first, int @end)");
    code.open("for (int @i = @first; @i < @end; @i++)");
    Ends ends = new Ends(slice.declare("from", "@froms[@i]"), slice.declare("to", "@tos[@i]"));
    Holder out = slice.declare("out", "@outs[@i]");
    for (Piece piece : pieces) {
      blend(piece, ends, out);
    }
    slice.closeLoopThatBlends(out);
  }

  private void blend(Piece piece, Ends ends, Holder out) {
    Member member = piece.member();
    if (piece.role() == Piece.Role.ARRAY) {
      code.line(
          "$NumberArrays.blend(#, #, @alpha, #, #);",
          access.get(member, ends.from),
          access.get(member, ends.to),
          curves.object(piece),
          access.get(member, out));
    } else if (piece.role() == Piece.Role.VECTOR) {
      Ends inside = enter(member, ends);
      Holder target = access.declare("out", member, out);
      if (piece.isRotation()) {
        List<String> components = rotation(piece, inside);
        for (int i = 0; i < components.size(); i++) {
          code.line("#", access.set(piece.inner().get(i).member(), target, components.get(i)));
        }
      } else {
        piece.inner().forEach(inner -> blend(inner, inside, target));
      }
      code.close();
    } else {
      code.line("#", access.set(member, out, value(piece, ends)));
    }
  }

  /** Returns the blend of a number, a record or an immutable object. */
  private String value(Piece piece, Ends ends) {
    Member member = piece.member();
    String from = access.get(member, ends.from);
    String to = access.get(member, ends.to);
    if (piece.role() == Piece.Role.NUMBER) {
      return curves.blend(piece, from, to);
    } else if (piece.role() == Piece.Role.VALUE) {
      return code.format("$PoseColumn.Mixer.mix(#, #, #, @alpha)", curves.mixer(piece), from, to);
    }
    String result = code.local("out", member.name(), "");
    code.line("$Object # = #;", result, to);
    Ends inside = enter(member, ends);
    List<String> components =
        piece.isRotation()
            ? rotation(piece, inside)
            : piece.inner().stream().map(inner -> value(inner, inside)).toList();
    String rebuilt =
        access.construct(
            member.boundType(), Objects.requireNonNull(piece.constructor()), null, components);
    code.when(
        code.format("# != #", inside.from.variable(), inside.to.variable()),
        code.format("# = #;", result, rebuilt));
    code.close();
    return result;
  }

  /** Opens a block in which the object in a field is there at both ends. */
  private Ends enter(Member member, Ends ends) {
    Ends inside =
        new Ends(access.declare("from", member, ends.from), access.declare("to", member, ends.to));
    code.open("if (# != null && # != null)", inside.from.variable(), inside.to.variable());
    return inside;
  }

  private List<String> rotation(Piece piece, Ends ends) {
    String name = piece.member().name();
    String dot = code.local("", name, "Dot");
    String share = code.local("", name, "Alpha");
    String fromWeight = code.local("from", name, "Weight");
    String toWeight = code.local("to", name, "Weight");
    List<String> products = new ArrayList<>();
    List<String> still = new ArrayList<>();
    List<String> components = new ArrayList<>();
    for (Piece inner : piece.inner()) {
      String from = access.get(inner.member(), ends.from);
      String to = access.get(inner.member(), ends.to);
      String type = code.imports().erased(inner.member().type());
      products.add(code.format("(double) # * #", from, to));
      still.add(code.format("# == #", from, to));
      components.add(
          code.format("(#) $Lerp.weigh(#, #, #, #)", type, from, to, fromWeight, toWeight));
    }
    code.line("double # = #;", dot, String.join(" + ", products));
    code.line("float # = # ? 1 : @alpha;", share, String.join(" && ", still));
    code.line("double # = $Lerp.arcWeight(#, #, false);", fromWeight, dot, share);
    code.line("double # = $Lerp.arcWeight(#, #, true);", toWeight, dot, share);
    return components;
  }

  void renewed() {
    List<Piece> generations = slice.pieces(true);
    if (generations.isEmpty()) {
      return;
    }
    Ends ends = openTest("renewed");
    List<String> tests = new ArrayList<>();
    for (Piece piece : generations) {
      String to = access.get(piece.member(), ends.to);
      tests.add(access.differs(Columns.storageOf(piece), piece.member(), ends.from, to));
    }
    code.line("return #;", String.join(" || ", tests));
    code.close();
  }

  void jumped() {
    List<BlendedField> limited = new ArrayList<>(slice.blends());
    limited.removeIf(blend -> !Double.isFinite(blend.snapAbove()));
    if (limited.isEmpty()) {
      return;
    }
    Ends ends = openTest("jumped");
    for (BlendedField blend : limited) {
      String sum = code.local("", blend.piece().member().name(), "Step");
      code.line("double # = 0;", sum);
      addSteps(blend.piece(), ends, sum);
      String limit = Curves.literal(blend.snapAbove());
      code.when(code.format("# > # * #", sum, limit, limit), "return true;");
    }
    code.line("return false;");
    code.close();
  }

  private Ends openTest(String name) {
    code.openMethod("public boolean #($Object @a, $Object @b)", name);
    return new Ends(slice.declare("from", "@a"), slice.declare("to", "@b"));
  }

  private void addSteps(Piece piece, Ends ends, String sum) {
    Member member = piece.member();
    if (piece.role() == Piece.Role.NUMBER || piece.role() == Piece.Role.ARRAY) {
      code.line(
          "# += #.squaredStep(#, #, #);",
          sum,
          code.format(piece.role() == Piece.Role.NUMBER ? "$Lerp" : "$NumberArrays"),
          access.get(member, ends.from),
          access.get(member, ends.to),
          curves.period(piece.curve()));
    } else if (!piece.inner().isEmpty() && !piece.isRotation()) {
      Ends inside = enter(member, ends);
      piece.inner().stream()
          .filter(inner -> inner.curve().style() != Curve.Style.PROMISES)
          .forEach(inner -> addSteps(inner, inside, sum));
      code.close();
    }
  }
}
