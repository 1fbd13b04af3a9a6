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

</project>
