@NullMarked
package dev.waybill.benchmarks.stores;

import org.jspecify.annotations.NullMarked;
