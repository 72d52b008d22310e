/** What a service says of its own messages and backlogs. */
@NullMarked
package dev.waybill.contracts.operations;

import org.jspecify.annotations.NullMarked;
