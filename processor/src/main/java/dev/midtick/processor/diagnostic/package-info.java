/** Every message that the processor can give, each with a stable tag and a fix. */
@NullMarked
package dev.midtick.processor.diagnostic;

import org.jspecify.annotations.NullMarked;
