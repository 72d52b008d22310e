/** An HTTP load generator on one thread, light enough to share two cores with what it measures. */
@NullMarked
package dev.waybill.benchmarks.load;

import org.jspecify.annotations.NullMarked;
