package dev.waybill.delivery.bench;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.bench.BatchView;
import dev.waybill.contracts.bench.BenchStep;
import dev.waybill.contracts.bench.LabelChoice;
import dev.waybill.contracts.bench.PrintRequest;
import dev.waybill.delivery.printing.LabelFormat;
import dev.waybill.delivery.printing.PrintLabels;
import dev.waybill.delivery.printing.Printable;
import dev.waybill.delivery.slip.PrintPapers;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.ChangesNothing;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Allow({Role.PACKER, Role.WORKER})
@Tag(name = "Bench")
class PaperController {

    record ParcelsToPick(
            @NotNull @Size(min = 1, max = PrintRequest.MOST) List<@NotNull UUID> shipmentIds) {}

    private final ReadBench bench;
    private final PrintPapers papers;
    private final PrintLabels labels;

    PaperController(ReadBench bench, PrintPapers papers, PrintLabels labels) {
        this.bench = bench;
        this.papers = papers;
        this.labels = labels;
    }

    @GetMapping("/shipments/{id}/packing-slip")
    @Allow({Role.PACKER, Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "Get a parcel's packing slip")
    @ApiResponse(
            responseCode = "200",
            description = "The slip",
            content = @Content(mediaType = MediaType.APPLICATION_PDF_VALUE))
    ResponseEntity<byte[]> getPackingSlip(@PathVariable UUID id, Caller caller) {
        bench.requireOwnIfAPacker(List.of(id), caller);
        return Printable.reply("slip-" + id, papers.slip(id));
    }

    @PostMapping("/pick-lists")
    @ChangesNothing
    @Operation(summary = "Get one pick list for several parcels, summed by product")
    @ApiResponse(
            responseCode = "200",
            description = "The list",
            content = @Content(mediaType = MediaType.APPLICATION_PDF_VALUE))
    ResponseEntity<byte[]> printPickList(@Valid @RequestBody ParcelsToPick wanted, Caller caller) {
        bench.requireOwnIfAPacker(wanted.shipmentIds(), caller);
        return Printable.reply("pick-list", papers.pickList(wanted.shipmentIds()));
    }

    @GetMapping("/bench/batches/{number}/papers")
    @Operation(
            summary = "Get the pick list and the slips of a batch's unfinished parcels",
            description = "With `from`, only the slips from that position on.")
    @ApiResponse(
            responseCode = "200",
            description = "The papers",
            content = @Content(mediaType = MediaType.APPLICATION_PDF_VALUE))
    ResponseEntity<byte[]> getBatchPapers(
            @PathVariable long number, @RequestParam(required = false) @Nullable Integer from, Caller caller) {
        Map<UUID, Integer> positions = new LinkedHashMap<>();
        parcelsOf(number, requireNonNullElse(from, 1), caller)
                .filter(parcel -> parcel.step().isUpToThePacker())
                .forEach(parcel -> positions.put(parcel.shipmentId(), parcel.position()));
        if (positions.isEmpty()) {
            throw Refusal.conflict("not_to_pack", "None of these parcels is still to be packed.");
        }
        return Printable.reply("batch-" + number, papers.batch(number, positions, from == null));
    }

    @GetMapping("/bench/batches/{number}/labels")
    @Operation(summary = "Get a batch's printed labels again, whole or from a position on")
    @ApiResponse(
            responseCode = "200",
            description = "The labels",
            content = @Content(mediaType = MediaType.APPLICATION_PDF_VALUE))
    ResponseEntity<byte[]> getBatchLabels(
            @PathVariable long number, @RequestParam(defaultValue = "1") int from, Caller caller) {
        List<LabelChoice> printed = parcelsOf(number, from, caller)
                .filter(parcel -> parcel.step() == BenchStep.DONE)
                .map(parcel -> new LabelChoice(parcel.shipmentId(), null))
                .toList();
        return Printable.reply("labels-of-batch-" + number, labels.printAgain(printed));
    }

    @GetMapping("/bench/parcels/{id}/label")
    @Operation(
            summary = "Get the label of a parcel that is done",
            description = "With `trackingCode`, only if it still has that code.")
    @ApiResponse(
            responseCode = "200",
            description = "The label",
            content = {@Content(mediaType = MediaType.APPLICATION_PDF_VALUE), @Content(mediaType = "application/zpl")})
    ResponseEntity<byte[]> getBenchLabel(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable String trackingCode,
            @RequestParam(defaultValue = "pdf") LabelFormat format,
            Caller caller)
            throws InterruptedException {
        return Printable.reply("label-" + id, labels.print(id, doneUnder(id, trackingCode, caller), format));
    }

    @GetMapping("/bench/parcels/{id}/papers")
    @Operation(summary = "Get the customs papers of a parcel that is done")
    @ApiResponse(
            responseCode = "200",
            description = "The papers",
            content = @Content(mediaType = MediaType.APPLICATION_PDF_VALUE))
    ResponseEntity<byte[]> getBenchPapers(@PathVariable UUID id, Caller caller) {
        doneUnder(id, null, caller);
        return Printable.reply("papers-" + id, labels.printPapers(id));
    }

    /** No label leaves the bench for a box that was not checked. */
    private @Nullable String doneUnder(UUID id, @Nullable String shownCode, Caller caller) {
        Work work = bench.parcel(id, caller);
        if (work.step() != BenchStep.DONE || work.shipment().hasLeft()) {
            throw work.notNow();
        }
        return shownCode == null ? work.shipment().trackingCode() : shownCode;
    }

    private Stream<BatchView.Member> parcelsOf(long number, int from, Caller caller) {
        return bench.view(bench.batch(number, caller)).parcels().stream().filter(parcel -> parcel.position() >= from);
    }
}
