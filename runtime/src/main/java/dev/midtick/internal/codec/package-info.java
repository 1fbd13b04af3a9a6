/**
 * Save files. {@code SaveCodec} joins the packages below: {@code file} for the bytes, {@code names}
 * for what names stand for, and {@code write} and {@code read} for the two directions.
 */
@NullMarked
package dev.midtick.internal.codec;

import org.jspecify.annotations.NullMarked;
