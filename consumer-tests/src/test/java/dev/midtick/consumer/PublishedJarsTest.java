package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code mvn -Prelease install} put in the local repository. */
class PublishedJarsTest {
  private static List<String> entries(String module, String suffix) throws IOException {
    try (ZipFile jar = new ZipFile(Workspace.installed(module, suffix).toFile())) {
      return jar.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName).toList();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "annotations, dev.midtick.annotation, dev/midtick/annotation/GameState",
    "runtime, dev.midtick, dev/midtick/GameLoop",
    "netcode, dev.midtick.net, dev/midtick/net/Match",
    "processor, dev.midtick.processor, dev/midtick/processor/GameStateProcessor",
    "weaver, dev.midtick.weaver, dev/midtick/weaver/Main"
  })
  void jarHasAModuleNameALicenceSourcesAndJavadoc(String module, String name, String type)
      throws IOException {
    assertThat(ModuleFinder.of(Workspace.installed(module, ".jar")).find(name)).isPresent();
    assertThat(entries(module, ".jar")).contains("META-INF/LICENSE");
    assertThat(entries(module, "-sources.jar")).contains(type + ".java");
    String pages = entries(module, "-javadoc.jar").toString();
    assertThat(pages).contains(type + ".html");
    assertThat(pages).doesNotContain("/internal/Schema");
  }

  @Test
  void processorHidesItsLibrariesAndCarriesTheirLicences() throws IOException {
    List<String> entries = entries("processor", ".jar");

    assertThat(entries).containsAtLeast("META-INF/LICENSE-javapoet", "META-INF/LICENSE-asm");
    assertThat(
            entries.stream()
                .filter(name -> !name.matches("(META-INF|dev/midtick/(processor|weaver))/.*")))
        .isEmpty();
  }

  @Test
  void dependingOnMidtickBringsNothingElse(@TempDir Path directory) throws Exception {
    Workspace workspace = new Workspace(directory, Jdk.DEFAULT);
    workspace.write("pom.xml", MavenTest.pom(Page.BUILDS.block("xml", "midtick-processor")));
    workspace.edit(
        "pom.xml",
        "</dependencies>",
        """
        <dependency><groupId>dev.midtick</groupId><artifactId>midtick-processor</artifactId>
        <version>%1$s</version></dependency>
        <dependency><groupId>dev.midtick</groupId><artifactId>midtick-netcode</artifactId>
        <version>%1$s</version></dependency></dependencies>
        """
            .formatted(System.getProperty("midtick.version")));

    workspace.run(
        "mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies"
            + " -Dmdep.stripVersion");

    assertThat(workspace.run("ls target/dependency").lines())
        .containsExactly(
            "midtick-annotations.jar",
            "midtick-netcode.jar",
            "midtick-processor.jar",
            "midtick-runtime.jar");
  }

  @Test
  void installingFromAGitUrlGivesTheSameBytesAndRunsAGame(@TempDir Path directory)
      throws Exception {
    Workspace workspace = new Workspace(directory, Jdk.DEFAULT);
    // A commit of its own, so that the clone has what is not committed yet in the checkout.
    workspace.copy(Workspace.CHECKOUT, "origin");
    workspace.run(
        "cd origin; git init -q; git add .; git -c user.name=a -c user.email=a@example.com"
            + " -c commit.gpgsign=false commit -qm all");
    String repository = workspace.emptyRepository("repository");

    workspace.run(
        repository
            + "export TZ=Pacific/Auckland URL=file://$PWD/origin\n"
            + Page.BUILDS.block("sh", "git clone").strip()
            + " -B -Prelease");
    workspace.run("rm -rf origin midtick");
    workspace.write("src/main/java/World.java", Page.README.block("java", "@GameState"));
    workspace.write("pom.xml", MavenTest.pom(Page.BUILDS.block("xml", "midtick-processor")));
    // JUnit warns of each link that it has to delete.
    workspace.run(repository + "mvn -B -q compile; find repository -type l -delete");

    String jars = "$(printf :%s repository/dev/midtick/midtick-{runtime,annotations}/*/*[0-9].jar)";
    assertThat(workspace.run("java -cp target/classes" + jars + " World")).isEqualTo("2.5\n12.5");
    for (String module : Workspace.MODULES) {
      for (String suffix : List.of(".jar", "-sources.jar", "-javadoc.jar")) {
        Path installed = Workspace.installed(module, suffix);
        int depth = installed.getNameCount();
        Path again =
            workspace.path("repository/dev/midtick/" + installed.subpath(depth - 3, depth));
        assertWithMessage("first byte that differs in %s", installed.getFileName())
            .that(Files.mismatch(installed, again))
            .isEqualTo(-1);
      }
    }
  }
}
