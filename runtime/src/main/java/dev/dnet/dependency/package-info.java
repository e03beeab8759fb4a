/** Answers for dependency networks: picks a method, and reads answers off its joint. */
package dev.dnet.dependency;
