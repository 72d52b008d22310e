/** The names of all programs' settings. One file or environment may feed them all, so each must know the others'. */
@NullMarked
package dev.waybill.contracts.settings;

import org.jspecify.annotations.NullMarked;
