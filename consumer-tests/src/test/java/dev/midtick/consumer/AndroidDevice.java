package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Files;
import java.util.Map;
import java.util.TreeMap;

/** Stands in for a device: the JVM, with only what one level of Android has. */
final class AndroidDevice {
  /** Maven copies it to the same directory as ProGuard. */
  private static final String DEX2JAR = "-cp 'proguard/*' com.googlecode.dex2jar.tools.Dex2jarCmd";

  /** A device does not refuse a class for what one of its methods lacks, as the verifier would. */
  private static final String LAUNCH = "-XX:-PrintWarnings -Xverify:none -cp device Device ";

  private final ShippedGame game;
  private final Workspace workspace;

  /** Adds the files of the Android SDK that the manual's commands name. */
  AndroidDevice(ShippedGame game) throws Exception {
    this.game = game;
    workspace = game.workspace;
    workspace.copy(Workspace.PROJECTS.resolve("device"), "device");
    workspace.run("javac -J-XX:TieredStopAtLevel=1 device/Device.java");
    new AndroidApi(34).writeLibrary(workspace.path("android.jar"));
    Files.write(
        workspace.path("desugar.json"),
        Jars.read(workspace.path("desugar_jdk_libs_configuration.jar"))
            .get("META-INF/desugar/d8/desugar.json"));
  }

  /** Returns the classes that library desugaring adds to an app. */
  Map<String, byte[]> desugaredLibrary() throws Exception {
    if (!Files.exists(workspace.path("library.jar"))) {
      game.java(
          "-cp r8.jar com.android.tools.r8.L8 --classfile --min-api 21 --lib \"$JAVA_HOME\""
              + " --desugared-lib desugar.json --output library.jar"
              + " desugar_jdk_libs.jar desugar_jdk_libs_configuration.jar");
    }
    Map<String, byte[]> library = Jars.read(workspace.path("library.jar"));
    library.keySet().removeIf(name -> name.startsWith("java/"));
    return library;
  }

  /** Runs a command of the manual that writes dex files. */
  void dex(String command) throws Exception {
    assertThat(workspace.run("rm -f dex.zip\n" + command))
        .doesNotContainMatch("(?m)^Warning in app/(?!gdx)");
    assertThat(Jars.read(workspace.path("dex.zip"))).containsKey("classes.dex");
  }

  /** Returns the last dex files as class files. */
  Map<String, byte[]> undex() throws Exception {
    game.java(DEX2JAR + " --force --dont-sanitize-names --output undexed.jar dex.zip");
    return Jars.read(workspace.path("undexed.jar"));
  }

  /** Checks that an app, with a library that is left as it is, plays as the plain build does. */
  void assertSame(AndroidApi api, Map<String, byte[]> app, Map<String, byte[]> library, String main)
      throws Exception {
    Map<String, byte[]> classes = new TreeMap<>(library);
    app.forEach((name, file) -> classes.put(name, api.restrict(file)));
    Jars.write(workspace.path("device.jar"), classes);
    game.assertSame(LAUNCH + "device.jar", main);
  }
}
