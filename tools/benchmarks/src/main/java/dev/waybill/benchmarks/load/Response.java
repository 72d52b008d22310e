package dev.waybill.benchmarks.load;

/** What came back. The status is 0 if the connection ended first. */
public record Response(int status, String body) {

    static final Response NONE = new Response(0, "");

    public boolean isSuccess() {
        return status / 100 == 2;
    }
}
