package dev.midtick.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import dev.midtick.processor.model.Family;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.TypeRef;
import dev.midtick.processor.model.Weaving;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The generated class that holds a family's code for one package, and adds it to a catalog. */
final class PackageClass {
  private static final String SUFFIX = "_Midtick";

  // Keeps each method far below the size limit, however many classes there are.
  private static final int STATEMENTS_PER_METHOD = 200;

  private final Family family;
  private final TypeRef root;
  private final ClassName name;
  private final List<StateClass> classes;
  private final UniqueNames generatedNames;
  private final Imports imports;
  private final Code code;
  private final TypeRulesClass typeRules;
  private final List<List<Slice>> accessors = new ArrayList<>();
  private final List<Constants> handleClasses = new ArrayList<>();
  private final List<String> statements = new ArrayList<>();
  private String addMethod = "addTo";

  /**
   * Starts the class for the state classes of one package.
   *
   * @param root the root after which the family's code is named
   * @param generatedNames hands out names that are free in the whole family
   */
  PackageClass(
      Family family,
      TypeRef root,
      String packageName,
      List<StateClass> classes,
      UniqueNames generatedNames) {
    this.family = family;
    this.root = root;
    this.classes = classes;
    this.generatedNames = generatedNames;
    name = FamilyCode.nameIn(packageName, root, SUFFIX);
    imports = new Imports(packageName, name.simpleName(), NamedTypes.in(classes));
    code = new Code(imports, 0);
    typeRules =
        new TypeRulesClass(family, FamilyCode.nameIn(packageName, root, SUFFIX + "Types"), name);
  }

  ClassName name() {
    return name;
  }

  String packageName() {
    return name.packageName();
  }

  Weaving weaving() {
    return family.weaving();
  }

  Imports imports() {
    return imports;
  }

  TypeRulesClass typeRules() {
    return typeRules;
  }

  /** Adds a statement to the type rules. It may use the variable {@code catalog}. */
  void addStatement(CodeBlock statement) {
    typeRules.addStatement(statement);
  }

  /** Gives the catalog the name of a class that the type rules cannot refer to. */
  void addName(TypeRef type) {
    statements.add(
        code.format(
            "@catalog.name(#, #);", imports.classLiteral(type), Code.quote(type.binaryName())));
  }

  /** Adds to the type rules the class that {@code named} makes under a name like {@code wish}. */
  ClassName addNested(String wish, Function<String, TypeSpec> named) {
    return typeRules.addNested(wish, named);
  }

  /** Names a nested class after a user's class, and returns its constants. */
  Constants newClass(TypeRef type, String suffix) {
    return new Constants(this, generatedNames.next(Identifiers.type(type.flatName(), suffix)));
  }

  /** Adds a class for handles on the fields of {@code owner}. */
  Constants addHandleClass(TypeRef owner) {
    Constants handles = newClass(owner, "_Handles");
    handleClasses.add(handles);
    return handles;
  }

  void cutSlices(HandleTable handles) {
    for (StateClass type : classes) {
      List<Slice> slices = Slice.cut(type, this, handles);
      slices.forEach(handles::offer);
      accessors.add(slices);
    }
  }

  /** Writes the methods of the accessors, once the whole family has its slices. */
  void writeAccessors() {
    for (List<Slice> slices : accessors) {
      StringBuilder others = new StringBuilder();
      for (int i = 0; i < slices.size(); i++) {
        SliceClass.writeMembers(slices.get(i), i == 0);
        if (i > 0) {
          others.append(code.format(", new #()", slices.get(i).constants().className()));
        }
      }
      statements.add(
          code.format("new #().addTo(@catalog#);", slices.get(0).constants().className(), others));
    }
  }

  /**
   * Makes this class add the code of another package too. It imports that class's method, since a
   * class of the user's may hide the package.
   */
  void include(PackageClass other) {
    if (other.packageName().isEmpty()) {
      statements.add(
          code.format(
              "$Handles.addUnnamedPackage(#, #, @catalog);",
              imports.lookup(),
              Code.quote(other.name.simpleName())));
      return;
    }
    String last = other.packageName().substring(other.packageName().lastIndexOf('.') + 1);
    other.addMethod = generatedNames.next(Identifiers.variable("add", last, "Package"));
    imports.add(code.format("static #.#", other.name.canonicalName(), other.addMethod));
    statements.add(code.format("#(@catalog);", other.addMethod));
  }

  /** Returns the file's text, once every accessor of the family is written. */
  String source() {
    Code members = new Code(imports, 1);
    writeAddMethods(members);
    for (Constants handles : handleClasses) {
      handles.openClass(members, "");
      members.blankLine();
      members.line("/** Looks the handles up, so that a missing field fails at the start. */");
      members.line("private #() {}", handles.className());
      members.close();
    }
    for (List<Slice> slices : accessors) {
      for (Slice slice : slices) {
        slice.constants().openClass(members, " extends $ClassAccessor");
        members.add(slice.code());
        members.close();
      }
    }
    code.line("/** The field-by-field code behind {#code #Ops}. Not API. */", '@', root.flatName());
    CoversAnnotation.write(code, family, name, FamilyCode.nameIn(root.packageName(), root, SUFFIX));
    code.line("#$SuppressWarnings(#)", '@', Names.SUPPRESSED);
    code.open("public final class #", name.simpleName());
    if (imports.usesLookup()) {
      code.line(
          "private static final $MethodHandles.Lookup # = $MethodHandles.lookup();",
          imports.lookup());
      code.blankLine();
    }
    code.line("private #() {}", name.simpleName());
    code.add(members);
    code.close();
    return header().concat(code.toString());
  }

  private String header() {
    Code header = new Code(imports, 0);
    if (!packageName().isEmpty()) {
      header.line("package #;", packageName());
      header.blankLine();
    }
    for (String declaration : imports.declarations()) {
      header.line("import #;", declaration);
    }
    header.blankLine();
    return header.toString();
  }

  private void writeAddMethods(Code members) {
    List<String> all = new ArrayList<>();
    if (weaving().isOn() && packageName().equals(root.packageName())) {
      all.add(code.format("expectWoven(@catalog);"));
      members.blankLine();
      members.open("private static void expectWoven($Catalog @catalog)");
      members.line("#", Stubs.body(members, "expect", "", ""));
      members.close();
    }
    for (Constants handles : handleClasses) {
      all.add(code.format("new #();", handles.className()));
    }
    all.addAll(statements);
    if (!typeRules.isEmpty()) {
      all.add(code.format("#.addTo(@catalog);", typeRules.name().simpleName()));
    }
    List<List<String>> runs = perMethod(all);
    members.blankLine();
    members.line("/** Adds this package's classes to a catalog, and returns it. */");
    members.open("public static $Catalog #($Catalog @catalog)", addMethod);
    for (int i = 0; i < runs.size(); i++) {
      if (i > 0) {
        members.openMethod("private static $Catalog addMore#($Catalog @catalog)", i);
      }
      for (String statement : runs.get(i)) {
        members.line("#", statement);
      }
      members.line(i + 1 < runs.size() ? "return addMore#(@catalog);" : "return @catalog;", i + 1);
      members.close();
    }
  }

  /** Cuts statements into runs that each fit a method. There is at least one run. */
  static <T> List<List<T>> perMethod(List<T> statements) {
    List<List<T>> runs = new ArrayList<>();
    for (int first = 0; first == 0 || first < statements.size(); first += STATEMENTS_PER_METHOD) {
      runs.add(
          statements.subList(first, Math.min(statements.size(), first + STATEMENTS_PER_METHOD)));
    }
    return runs;
  }
}
