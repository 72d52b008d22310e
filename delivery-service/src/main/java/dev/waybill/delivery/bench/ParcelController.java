package dev.waybill.delivery.bench;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.bench.BenchParcel;
import dev.waybill.contracts.bench.ItemCheck;
import dev.waybill.contracts.bench.Weighing;
import dev.waybill.contracts.shipping.RateView;
import dev.waybill.delivery.packing.QuoteRates;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.web.EntityTags;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/bench/parcels/{id}")
@Allow({Role.PACKER, Role.WORKER})
@Tag(name = "Bench")
class ParcelController {

    private final PackParcels parcels;
    private final ReadBench bench;
    private final QuoteRates rates;

    ParcelController(PackParcels parcels, ReadBench bench, QuoteRates rates) {
        this.rates = rates;
        this.parcels = parcels;
        this.bench = bench;
    }

    @GetMapping
    @Operation(summary = "Show a parcel of your batches, and its next step")
    ResponseEntity<BenchParcel> getBenchParcel(@PathVariable UUID id, Caller caller) {
        BenchParcel parcel = bench.view(bench.parcel(id, caller));
        return EntityTags.tagged(parcel, parcel.version());
    }

    @PostMapping("/checks")
    @Operation(
            summary = "Check units into the box",
            description = "A wrong or extra item leads to the step `take_out`.")
    BenchParcel checkItem(
            @PathVariable UUID id,
            @Valid @RequestBody ItemCheck item,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return parcels.check(id, item, ifMatch, caller);
    }

    @PostMapping("/taken-out")
    @Operation(summary = "Say that the wrong item is out of the box")
    BenchParcel takeItemOut(
            @PathVariable UUID id,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return parcels.takeOut(id, ifMatch, caller);
    }

    @PostMapping("/start-over")
    @Operation(summary = "Count nothing as checked")
    BenchParcel startParcelOver(
            @PathVariable UUID id,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return parcels.startOver(id, ifMatch, caller);
    }

    @PostMapping("/missing")
    @Operation(summary = "Tell the office that the unchecked units cannot be found")
    BenchParcel reportItemsMissing(
            @PathVariable UUID id,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return parcels.reportMissing(id, ifMatch, caller);
    }

    @GetMapping("/rates")
    @Operation(summary = "Ask the carrier what each service would cost for a parcel of your batches, cheapest first")
    Page<RateView> listRatesAtTheBench(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable String box,
            @RequestParam(required = false) @Nullable Integer weightGrams,
            Caller caller)
            throws InterruptedException {
        return new Page<>(rates.ratesFor(bench.parcel(id, caller).shipment().id(), box, weightGrams), null);
    }

    @PostMapping("/pack")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Give a filled box's weight, or keep the label that it has")
    BenchParcel packAtTheBench(
            @PathVariable UUID id,
            @Valid @RequestBody Weighing given,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return parcels.pack(id, given, ifMatch, caller);
    }

    @PostMapping("/print")
    @Operation(summary = "Mark a packed parcel's label printed", description = "After that, `/label` gives it.")
    BenchParcel printAtTheBench(
            @PathVariable UUID id,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return parcels.markPrinted(id, ifMatch, caller);
    }
}
