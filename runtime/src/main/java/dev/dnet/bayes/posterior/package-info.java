/** The posterior of an answer: exact laws where they are proved, Monte Carlo, the delta method and sensitivity. */
package dev.dnet.bayes.posterior;
