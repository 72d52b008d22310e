@NullMarked
package dev.waybill.benchmarks.sale;

import org.jspecify.annotations.NullMarked;
