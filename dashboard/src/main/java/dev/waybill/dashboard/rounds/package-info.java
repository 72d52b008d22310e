/** The own fleet's rounds: planned at a desk under {@code /rounds}, and driven from a phone under {@code /round}. */
@NullMarked
package dev.waybill.dashboard.rounds;

import org.jspecify.annotations.NullMarked;
