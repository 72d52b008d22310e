/** Catches up after a database was restored, so that nothing is labelled or shipped twice. */
@NullMarked
package dev.waybill.delivery.restore;

import org.jspecify.annotations.NullMarked;
