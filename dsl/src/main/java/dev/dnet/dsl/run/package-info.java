/** Checks a compiled program, answers its queries and tests its {@code expect} statements. */
package dev.dnet.dsl.run;
