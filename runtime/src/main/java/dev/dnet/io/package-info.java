/** Users' files: the only part of the runtime that touches them. Networks and CSV have a package each. */
package dev.dnet.io;
