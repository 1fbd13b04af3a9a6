package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** A libGDX project for Java 8, laid out as gdx-liftoff does, with the manual's lines added. */
final class LiftoffProject {
  private final Workspace workspace;
  private final String gradle;

  LiftoffProject(Workspace workspace, String gradle) throws IOException {
    this.workspace = workspace;
    this.gradle = gradle;
    workspace.copy(Workspace.PROJECTS.resolve("liftoff"), ".");
  }

  private void addToCore(String snippet) throws IOException {
    Files.writeString(workspace.path("core/build.gradle"), snippet, StandardOpenOption.APPEND);
  }

  void assertRunsInJava() throws Exception {
    addToCore(Page.BUILDS.block("groovy", "core/build.gradle"));
    workspace.copy(Workspace.PROJECTS.resolve("liftoff-java"), ".");

    workspace.run(gradle + "lwjgl3:jar");

    assertThat(workspace.run("xvfb-run -a java -jar lwjgl3/build/libs/lwjgl3-1.0.0.jar"))
        .contains("x=2.5 x=12.5");
  }

  void assertRunsInKotlin() throws Exception {
    workspace.edit(
        "build.gradle",
        "configure(subprojects) {",
        """
        buildscript {
          repositories { mavenCentral() }
          dependencies { classpath "org.jetbrains.kotlin:kotlin-gradle-plugin:$kotlinVersion" }
        }
        configure(subprojects) {
          apply plugin: 'kotlin'
          kotlin.compilerOptions.jvmTarget = org.jetbrains.kotlin.gradle.dsl.JvmTarget.JVM_1_8
        """);
    addToCore(Page.KOTLIN.block("groovy", "kapt"));
    workspace.copy(Workspace.PROJECTS.resolve("kotlin"), "core/src/main/kotlin");
    workspace.write("core/src/main/kotlin/World.kt", KotlinTest.example());

    assertThat(workspace.run(gradle + "lwjgl3:installDist")).doesNotContain("warning: [");

    String jars = "lwjgl3/build/install/lwjgl3/lib/";
    String kotlin = workspace.run("ls " + jars + "kotlin-stdlib-2*.jar");
    String woven =
        new Trial(workspace, kotlin).assertEqualRuns(jars + "core-1.0.0.jar", "keep.Keep");
    String unwoven = "core/build/classes/kotlin/main:%s:%s".formatted(Workspace.RUNTIME, kotlin);
    assertThat(workspace.run("java -cp " + unwoven + " keep.KeepKt")).isEqualTo(woven);
    assertThat(workspace.run("jar tf " + jars + "core-1.0.0.jar")).contains("META-INF/proguard/");
  }
}
