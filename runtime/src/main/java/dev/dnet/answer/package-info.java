/** What queries come to, each saying how it was reached. */
package dev.dnet.answer;
