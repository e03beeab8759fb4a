<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dnet</groupId>
    <artifactId>dnet-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>dnet-lsp-server</artifactId>
  <name>dnet lsp-server</name>
  <description>The language server: editor features, and evaluation in the background.</description>

  <dependencies>
    <dependency>
      <groupId>dev.dnet</groupId>
      <artifactId>dnet-report</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.eclipse.lsp4j</groupId>
      <artifactId>org.eclipse.lsp4j</artifactId>
    </dependency>
  </dependencies>
</project>
