/** What the two services say to each other to compare their records. No other program needs it. */
@NullMarked
package dev.waybill.contracts.sync;

import org.jspecify.annotations.NullMarked;
