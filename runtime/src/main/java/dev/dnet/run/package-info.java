/** What a run may spend: threads, memory, random streams and limits. */
package dev.dnet.run;
