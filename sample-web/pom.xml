<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.midtick</groupId>
    <artifactId>midtick-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>midtick-sample-web</artifactId>
  <name>Midtick sample page</name>
  <description>The sample game in a browser.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <page.directory>${project.build.directory}/page</page.directory>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.midtick</groupId>
      <artifactId>midtick-sample-game</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.midtick</groupId>
      <artifactId>midtick-teavm</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- TeaVM's JSBody carries an IDE's annotation, which its jar does not bring. -->
            <arg>-Xlint:-classfile</arg>
            <!-- No processor claims TeaVM's annotations, and none needs to. -->
            <arg>-Xlint:-processing</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>web</id>
      <build>
        <resources>
          <resource>
            <directory>src/main/page</directory>
            <targetPath>${page.directory}</targetPath>
          </resource>
        </resources>
        <plugins>
          <plugin>
            <groupId>org.teavm</groupId>
            <artifactId>teavm-maven-plugin</artifactId>
            <version>${teavm.version}</version>
            <executions>
              <execution>
                <goals>
                  <goal>compile</goal>
                  <goal>copy-webassembly-gc-runtime</goal>
                </goals>
                <configuration>
                  <mainClass>dev.midtick.sample.web.Page</mainClass>
                  <targetType>WEBASSEMBLY_GC</targetType>
                  <strict>true</strict>
                  <targetDirectory>${page.directory}</targetDirectory>
                  <targetFileName>game.wasm</targetFileName>
                  <runtimeFileName>runtime.js</runtimeFileName>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <arguments>
                    <argument>-cp</argument>
                    <argument>${project.build.outputDirectory}</argument>
                    <argument>dev.midtick.sample.serve.PageServer</argument>
                    <argument>${page.directory}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
