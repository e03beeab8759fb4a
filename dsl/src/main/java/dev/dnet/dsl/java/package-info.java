/** Writes a program as a Java class that makes the same calls to the runtime. */
package dev.dnet.dsl.java;
