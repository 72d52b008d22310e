/** A private PostgreSQL: its programs, the account that it runs under, its databases, and copies of its files. */
@NullMarked
package dev.waybill.servers.postgres;

import org.jspecify.annotations.NullMarked;
