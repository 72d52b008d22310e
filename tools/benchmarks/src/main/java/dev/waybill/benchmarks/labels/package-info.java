@NullMarked
package dev.waybill.benchmarks.labels;

import org.jspecify.annotations.NullMarked;
