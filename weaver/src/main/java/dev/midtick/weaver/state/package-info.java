/** The steps that rewrite state classes, and that complete the code generated for them. */
@NullMarked
package dev.midtick.weaver.state;

import org.jspecify.annotations.NullMarked;
