package dev.waybill.contracts.shipment;

import java.util.List;

/** One result for each scan of a batch, in the batch's order. */
public record ScanResults(List<ScanResult> items) {}
