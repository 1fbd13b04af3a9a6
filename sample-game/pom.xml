<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.midtick</groupId>
    <artifactId>midtick-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>midtick-sample-game</artifactId>
  <name>Midtick sample game</name>
  <description>A small arena game that shows every mode.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.midtick</groupId>
      <artifactId>midtick-runtime</artifactId>
    </dependency>
    <!-- Makes the reactor build the processor first. -->
    <dependency>
      <groupId>dev.midtick</groupId>
      <artifactId>midtick-processor</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.midtick</groupId>
              <artifactId>midtick-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>

        </configuration>
      </plugin>
      <plugin>
        <groupId>de.thetaphi</groupId>
        <artifactId>forbiddenapis</artifactId>

        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
