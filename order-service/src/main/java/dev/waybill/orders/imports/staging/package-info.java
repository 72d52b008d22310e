/** What the database holds of a file: while its import runs, and the excerpts that a person may look at afterwards. */
@NullMarked
package dev.waybill.orders.imports.staging;

import org.jspecify.annotations.NullMarked;
