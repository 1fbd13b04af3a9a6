/** Rules over the model, one to a class. Each returns problems and changes nothing. */
@NullMarked
package dev.midtick.processor.check;

import org.jspecify.annotations.NullMarked;
