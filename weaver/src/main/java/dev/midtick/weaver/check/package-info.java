/**
 * Warns of code that would go wrong when a tick is undone. It uses {@code flow} and {@code model}.
 */
@NullMarked
package dev.midtick.weaver.check;

import org.jspecify.annotations.NullMarked;
