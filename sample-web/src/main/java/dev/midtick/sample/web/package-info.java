/**
 * The sample game in a browser. TeaVM compiles this package, and the desktop's {@code game}, {@code
 * play} and {@code scene}, to WebAssembly.
 */
@NullMarked
package dev.midtick.sample.web;

import org.jspecify.annotations.NullMarked;
