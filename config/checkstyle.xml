<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Every public member has Javadoc. Formatting is Spotless's job. -->
<module name="Checker">
  <module name="SuppressWarningsFilter"/>
  <module name="TreeWalker">
    <module name="SuppressWarningsHolder"/>
    <module name="MissingJavadocType"/>
    <module name="MissingJavadocMethod"/>
    <module name="JavadocVariable">
      <property name="scope" value="public"/>
    </module>
  </module>
</module>
