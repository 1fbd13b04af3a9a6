/**
 * Compiles every {@code java} block of the README and the manual with the processor.
 *
 * <p>A block may hold imports, types, methods and statements. It sees the types of earlier blocks
 * on its page, until a block declares one of them again. What a page leaves out comes from the
 * resources of this package: common imports and variables from {@code Snippet.txt}, and a stock
 * game from {@code stock/}. An HTML comment on the line before a block can say more:
 *
 * <ul>
 *   <li>{@code <!-- given: Path file; int lives; -->} declares more members for the block.
 *   <li>{@code <!-- generated -->} checks that each line, but those with {@code ...}, is in the
 *       code generated for the blocks before it.
 * </ul>
 */
@NullMarked
package dev.midtick.behaviour.docs;

import org.jspecify.annotations.NullMarked;
