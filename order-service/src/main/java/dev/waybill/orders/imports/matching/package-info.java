/** Remembers how a person has matched the columns of a file, for the next file with that header. */
@NullMarked
package dev.waybill.orders.imports.matching;

import org.jspecify.annotations.NullMarked;
