/** Scores any model's predictions of held-out cases. */
package dev.dnet.score;
