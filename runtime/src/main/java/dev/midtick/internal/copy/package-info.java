/**
 * Copies and blends between separate objects. A copy has two steps. The first chooses, for each
 * source object, the object that will be its copy, and changes nothing in the target: {@code
 * BulkCreation} does that for a plain new copy, and {@code Pairing} for any other. In the second, a
 * {@code CopyPlan} runs generated code over batches of those pairs. The plan is run again for as
 * long as no link of either side changes.
 */
@NullMarked
package dev.midtick.internal.copy;

import org.jspecify.annotations.NullMarked;
