<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.midtick</groupId>
    <artifactId>midtick-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>midtick-processor</artifactId>
  <name>Midtick processor</name>
  <description>The annotation processor that generates copy, lerp and snapshot code.</description>

  <dependencies>
    <!-- These two are shaded into the jar, so that no game's build sees them. -->
    <dependency>
      <groupId>dev.midtick</groupId>
      <artifactId>midtick-weaver</artifactId>
    </dependency>
    <dependency>
      <groupId>com.palantir.javapoet</groupId>
      <artifactId>javapoet</artifactId>
      <version>0.23.0</version>
    </dependency>
    <dependency>
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service-annotations</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.midtick</groupId>
      <artifactId>midtick-runtime</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.testing.compile</groupId>
      <artifactId>compile-testing</artifactId>
      <version>0.23.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <configuration>
            <!-- The jar has a module name but no descriptor, which Javadoc would need. -->
            <legacyMode>true</legacyMode>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>com.google.auto.service</groupId>
              <artifactId>auto-service</artifactId>
              <version>1.1.1</version>
            </path>
          </annotationProcessorPaths>
          <!-- AutoService does not claim its annotation. -->
          <compilerArgs combine.children="append">
            <arg>-Xlint:-processing</arg>
            <!-- A processor runs cold, where linking each concatenation adds up to a second. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Shading needs the plain jar, not the shaded one of the last build. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.midtick.processor</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <artifactSet>
                <includes>
                  <include>com.palantir.javapoet:javapoet</include>
                  <include>dev.midtick:midtick-weaver</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>com.palantir.javapoet:javapoet</artifact>
                  <includes>
                    <include>com/**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>dev.midtick:midtick-weaver</artifact>
                  <includes>
                    <include>dev/**</include>
                    <include>META-INF/LICENSE-asm</include>
                  </includes>
                </filter>
              </filters>
              <relocations>
                <relocation>
                  <pattern>com.palantir.javapoet</pattern>
                  <shadedPattern>dev.midtick.processor.shaded.javapoet</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

</project>
