<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.midtick</groupId>
    <artifactId>midtick-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>midtick-consumer-tests</artifactId>
  <name>Midtick consumer tests</name>
  <description>Builds and runs games with real build tools, against the installed jars.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <selenium.version>4.53.0</selenium.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>${selenium.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-support</artifactId>
      <version>${selenium.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>generate-test-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/tools</outputDirectory>
              <stripVersion>true</stripVersion>
              <artifactItems>
                <artifactItem>
                  <groupId>org.eclipse.jdt</groupId>
                  <artifactId>ecj</artifactId>
                  <version>3.42.0</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.projectlombok</groupId>
                  <artifactId>lombok</artifactId>
                  <version>1.18.48</version>
                </artifactItem>
                <artifactItem>
                  <groupId>com.badlogicgames.gdx</groupId>
                  <artifactId>gdx</artifactId>
                  <version>${gdx.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>com.badlogicgames.gdx</groupId>
                  <artifactId>gdx-box2d</artifactId>
                  <version>${gdx.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.joml</groupId>
                  <artifactId>joml</artifactId>
                  <version>1.10.8</version>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <midtick.version>${project.version}</midtick.version>
            <midtick.repository>${settings.localRepository}</midtick.repository>
            <!-- The test classes share nothing, and mostly wait for their builds. -->
            <junit.jupiter.execution.parallel.enabled>true</junit.jupiter.execution.parallel.enabled>
            <junit.jupiter.execution.parallel.mode.classes.default>concurrent</junit.jupiter.execution.parallel.mode.classes.default>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
