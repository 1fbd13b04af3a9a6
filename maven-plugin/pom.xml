<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.midtick</groupId>
    <artifactId>midtick-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>midtick-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <name>Midtick Maven plugin</name>
  <description>Weaves the output of compilers other than javac, and jars.</description>

  <prerequisites>
    <maven>3.6.3</maven>
  </prerequisites>

  <properties>
    <plugin-tools.version>3.15.2</plugin-tools.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.midtick</groupId>
      <artifactId>midtick-weaver</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-plugin-api</artifactId>
      <version>3.9.11</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${plugin-tools.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Maven's own jars bring a processor that has nothing to do here. -->
          <proc>none</proc>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${plugin-tools.version}</version>
        <configuration>
          <goalPrefix>midtick</goalPrefix>
          <requiredJavaVersion>${maven.compiler.release}</requiredJavaVersion>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
