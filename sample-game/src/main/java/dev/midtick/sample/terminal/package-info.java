/** The same game in a text terminal. The only user of Lanterna; it uses no AWT. */
@NullMarked
package dev.midtick.sample.terminal;

import org.jspecify.annotations.NullMarked;
