/** The bodies of the routes under {@code /stores}. */
@NullMarked
package dev.waybill.contracts.store;

import org.jspecify.annotations.NullMarked;
