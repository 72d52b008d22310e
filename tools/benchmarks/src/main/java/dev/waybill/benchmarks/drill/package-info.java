@NullMarked
package dev.waybill.benchmarks.drill;

import org.jspecify.annotations.NullMarked;
