/** Logistic and proportional-odds regressions, with backward selection. */
package dev.dnet.fit;
