<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.midtick</groupId>
    <artifactId>midtick-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>midtick-runtime</artifactId>
  <name>Midtick runtime</name>
  <description>The game loop, input, snapshots and replays.</description>

  <dependencies>
    <dependency>
      <groupId>dev.midtick</groupId>
      <artifactId>midtick-annotations</artifactId>
    </dependency>
    <!-- Only dev.midtick.gdx uses it, and a game that uses that package has it. -->
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-box2d</artifactId>
      <version>${gdx.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- This lint wants JSpecify required transitively, which would make every game need it. -->
          <compilerArgs combine.children="append">
            <arg>-Xlint:-exports</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <groupId>de.thetaphi</groupId>
        <artifactId>forbiddenapis</artifactId>
        <configuration>
          <excludes>
            <exclude>**/platform/Classes.class</exclude>
            <exclude>**/ConstructorBypass.class</exclude>
            <exclude>**/codec/names/MemberRecipe.class</exclude>
            <exclude>**/doctor/heap/FieldSlot.class</exclude>
            <exclude>**/doctor/heap/Initialization.class</exclude>
            <exclude>**/doctor/heap/SlotFinder.class</exclude>
            <exclude>**/doctor/heap/UsedClasses.class</exclude>
          </excludes>
        </configuration>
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
