/* Exits without reading or printing anything.
 * verdict: bad-format
 * tiny: yes
 * shows: output
 */
int main(void)
{
    return 0;
}
