/** Imports of files: their progress, what they left out, and how unknown columns are matched. */
@NullMarked
package dev.waybill.contracts.imports;

import org.jspecify.annotations.NullMarked;
